// Turns the parts of a view into elements. A writer's words only ever go in as text, never as markup.
"use strict";

const MOST_PIPS = 12;
const RANKS = { victory: "A victory", partial: "A partial victory", defeat: "A defeat" };

// element("p.note", ...children) leaves out any child that is empty or false.
function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes.filter(Boolean));
  made.append(...children.flat().filter(Boolean));
  return made;
}

function withAttributes(made, attributes) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

const unspoken = (made) => withAttributes(made, { "aria-hidden": "true" });
const spoken = (words) => element("span.spoken", words);
const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
const parted = (pieces) => pieces.filter(Boolean).flatMap((piece, place) => (place ? [" · ", piece] : [piece]));

function spans(paragraph) {
  return paragraph.spans.map(({ words, emphasis, bold }) => {
    const inner = emphasis ? element("em", words) : words;
    return bold ? element("strong", inner) : inner;
  });
}

function reading(gauge) {
  if (!gauge.style) return [gauge.text];
  const count = gauge.style === "token" ? String(gauge.have) : `${gauge.have} of ${gauge.full}`;
  if (gauge.full < 1 || gauge.full > MOST_PIPS) return [count];
  const pips = Array.from({ length: gauge.full }, (_, place) => element(place < gauge.have ? "i.held" : "i"));
  return [unspoken(element(`span.pips.${gauge.style}`, pips)), element("span.count", count)];
}

function gauges(list) {
  return list.map((gauge) =>
    element(gauge.text || gauge.style ? "div" : "div.alone", element("dt", gauge.label), element("dd", reading(gauge))),
  );
}

const BLOCKS = {
  Paragraph(paragraph) {
    // Where the writer has set out lines with spaces, every letter needs the same width.
    const isDrawing = paragraph.spans.some(({ words }) => words.includes("\n") && /^ | {2}/m.test(words));
    const style = paragraph.note ? "p.note" : isDrawing ? "p.prose.drawing" : "p.prose";
    return withAttributes(element(style, spans(paragraph)), { dir: "auto" });
  },
  Heading: ({ words, opens_chapter }) => element(opens_chapter ? "h2.chapter" : "h2", words),
  Chosen: ({ words }) => element("p.chosen", spoken("You chose: "), words),
  RollLine(roll) {
    const whose = roll.by ? `${roll.by}'s ${roll.dice}` : roll.dice;
    const dice = [whose, ...roll.modifiers.map(([label, by]) => `${by < 0 ? "" : "+"}${by} ${label}`)].join(" ");
    const rolled = element("span", /^-?\d/.test(roll.shown) && "rolled ", element("b", roll.shown));
    const thrown = roll.dice ? [dice, roll.needs && `needs ${roll.needs}`, rolled] : [roll.shown];
    const mark = element("span", unspoken(element("span", roll.good ? "✓ " : "✗ ")), spoken(roll.good ? "good: " : "bad: "));
    const verdict = roll.degree && element(roll.good ? "b.good" : "b.bad", mark, roll.degree);
    return element("p.aside.roll", parted([roll.check, ...thrown, verdict]));
  },
  Change({ label, before, after, limit, cause }) {
    const isHolding = [before, after].sort().join() === "gained,gone";
    const from = before && !isHolding ? [before, unspoken(element("span", " → ")), spoken(" to ")] : [];
    const lead = `${cause ? `${capital(cause)}: ` : ""}${label} `;
    return element("p.aside", lead, from, after && element("b", after), limit && ` of ${limit}`);
  },
  Moment: ({ kind, title, text }) =>
    element(`div.moment.${kind === "redeemed" ? "good" : "bad"}`, element("b", title), text && element("p", text)),
  Ending: ({ title, rank }) =>
    element("div.ending", element("p", "The end"), element("h2", title), RANKS[rank] && element("p", RANKS[rank])),
  Fault: ({ message }) =>
    element("p.warning", `The story cannot go on from here. The fault is the story's, and not yours. ${message}`),
  Notice: ({ words, warning }) => element(warning ? "p.warning" : "p.notice", words.replaceAll("`", "")),
  Banner: ({ title, subtitle, opens }) =>
    element(opens ? "header.title" : "header", element(opens ? "h1" : "h2", title), subtitle && element("p", subtitle)),
  Topic: ({ title, words }) => element("section.topic", element("h3", title), element("p", words)),
  GaugeTable: ({ title, gauges: list }) =>
    element("section.topic", title && element("h3", title), element("dl", gauges(list))),
  Sparkline({ label, figures, full }) {
    const bars = figures.map((figure) => {
      const bar = element("i");
      bar.style.height = `${(100 * figure) / Math.max(1, full)}%`;
      return bar;
    });
    const line = unspoken(element("div.sparkline", bars));
    return element("section.topic", element("h3", label), line, element("p", `From ${figures[0]} to ${figures.at(-1)}`));
  },
  Listing: ({ words }) => element("pre", words),
  JournalNews: ({ names }) => element("p.aside.news", `Journal: ${names.join(", ")}`),
};

const drawBlock = (block) => BLOCKS[block.type]?.(block) ?? "";

function button(selector, command, send, ...children) {
  const made = withAttributes(element(selector, ...children), { type: "button" });
  made.addEventListener("click", () => send(command));
  return made;
}

const danger = (words) => words && element("b.bad", capital(words));

function degrees(row) {
  const { how, good, bad } = row.chances ?? { good: [], bad: [] };
  const listed = (side, list) =>
    list.length > 0 && element(`p.${side}`, parted(list.map(({ name, percent }) => `${name} ${percent}`)));
  const lines = [how && element("p", how), listed("good", good), listed("bad", bad)];
  lines.push(...row.all_stakes.filter((words) => row.chances || !row.stakes.includes(words)).map((words) => element("p", words)));
  return lines.some(Boolean) && element("details", element("summary", "Odds in full"), lines);
}

function drawRow(row, number, send) {
  const label = withAttributes(element("span.label", spans(row.label)), { dir: "auto" });
  const isKey = row.tag.length === 1;
  const terms = parted([!isKey && row.tag, row.odds && element("b", row.odds), row.price, row.cost, danger(row.danger)]);
  const details = [terms, parted([row.about, row.locked, row.stakes])].filter((line) => line.length);
  const words = element("span.words", label, details.map((line) => element("span.terms", spoken(". "), line)));
  const item = element(`li.${row.within ? "within" : ""}`);
  if (!row.command) {
    item.append(element("div.row.locked", unspoken(element("span.number", "×")), spoken("Not open: "), words));
    return item;
  }
  const taken = row.taken_before && element("span.taken", unspoken(element("span", "✓")), spoken(". Taken before"));
  const key = isKey && unspoken(element("kbd", row.tag));
  const ways = row.ways.map((way) =>
    button("button.way", way.command, send, parted([way.label, way.price, way.odds, danger(way.danger)])),
  );
  const extras = [...ways, degrees(row)].filter(Boolean);
  item.append(button("button.row", row.command, send, element("span.number", String(number)), words, taken, key));
  if (extras.length) item.append(element("div.extras", extras));
  return item;
}

function drawMenu(menu, send) {
  let number = 0;
  const items = menu.rows.flatMap((row) => [
    row.group && element("li", element("h3", row.group)),
    drawRow(row, row.command && ++number, send),
  ]);
  const list = withAttributes(element("ol.menu", items), { "aria-label": "Choices" });
  return [menu.prompt && element("p.question", menu.prompt), list].filter(Boolean);
}

// A box for the story's question, or for a command's argument.
function drawEntry(prompt, given, isNumber, submit) {
  const input = withAttributes(element("input"), { placeholder: given, autocomplete: "off", dir: "auto" });
  if (isNumber) input.inputMode = "numeric";
  const form = element("form", element("label", element("span.question", prompt), input), element("button", "Enter"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(input.value || given);
  });
  return form;
}

function drawJournal(notes) {
  return [...new Set(notes.map((note) => note.under))].flatMap((under) => [
    element("h2", under || "Journal"),
    ...notes
      .filter((note) => note.under === under)
      .map((note) => element("section", element("h3", note.name), note.paragraphs.map((p) => element("p", spans(p))))),
  ]);
}
