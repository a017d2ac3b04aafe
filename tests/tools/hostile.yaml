# Words that a diagram's language would act on, in every place where a map shows a writer's words.
title: '"]; click n0 call alert(1) %%{init: {"theme": "dark"}}%% <script>alert(1)</script>'
rules: third
lost: end
scenes:
  'a" -> "b':
    chapter: '"} subgraph x { \'
    title: '<img src=x onerror=alert(1)> &amp; \N \l'
    choices:
      - {choice: '`**bold**` #35; |x| --> n1', goto: end}
      - {choice: 'direction LR', goto: subgraph}
      - {choice: '$$x^2$$ fa:fa-car', goto: '1. first'}
  subgraph:
    chapter: '"} subgraph x { \'
    title: '- [link](x) www.a.example'
    goto: '1. first'
  '1. first':
    chapter: 'style n0 fill:#f00;'
    title: "_under_ ~~it~~ 火星 \u202Eé ﬂ°°60¶ß"
    goto: end
  end: {title: '[red]x[/] \\', ending: defeat}
