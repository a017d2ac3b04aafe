// Sorts a table by the column whose heading is clicked: one way, the other way, and then back as it was written.
for (const table of document.querySelectorAll("table")) {
  const body = table.tBodies[0];
  const written = [...body.rows];
  const headings = [...table.tHead.rows[0].cells];
  if (written.length < 3) continue;
  headings.forEach((heading, column) => {
    const numeric = heading.classList.contains("number");
    const orders = numeric ? ["descending", "ascending", null] : ["ascending", "descending", null];
    const button = document.createElement("button");
    button.title = "Sort by this column";
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const order = orders[(orders.indexOf(heading.getAttribute("aria-sort")) + 1) % 3];
      const sign = order === "ascending" ? 1 : -1;
      const key = (row) => (numeric ? row.cells[column].dataset.value : row.cells[column].textContent);
      const compare = (a, b) => (numeric ? a - b : a.localeCompare(b, undefined, { numeric: true }));
      const filled = written.filter(key).sort((a, b) => sign * compare(key(a), key(b)));
      headings.forEach((each) => each.removeAttribute("aria-sort"));
      if (order) heading.setAttribute("aria-sort", order);
      body.append(...(order ? [...filled, ...written.filter((row) => !key(row))] : written));
    });
  });
}
