import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Markdown } from '../../renderer/ui/markdown/markdown.tsx';

const drawn = (text) => renderToStaticMarkup(createElement(Markdown, { text })).replaceAll(' dir="auto"', '');

test.each([
  ['**a** *b* ~~c~~ `<d>`', '<p><strong>a</strong> <em>b</em> <s>c</s> <code>&lt;d&gt;</code></p>'],
  ['one\ntwo', '<p>one<br/>two</p>'],
  ['3. a\n4. b', '<ol start="3"><li>a</li><li>b</li></ol>'],
  ['- [x] milk', '<li><input type="checkbox" disabled="" aria-label="Done" checked=""/> milk</li>'],
  ['| a |\n| --: |\n| 1 |', '<td style="text-align:right">1</td>'],
  ['a\n\n---', '<hr/>'],
  ['fish &amp; chips \\*', '<p>fish &amp; chips *</p>'],
  ['see https://example.com/a.', '<a href="https://example.com/a" '],
  ['open notes.md', '<p>open notes.md</p>'],
  ['```py\nprint(1', '<code>print(1</code>'],
  ['<img src=x onerror=y>', '<p>&lt;img src=x onerror=y&gt;</p>'],
  ['[words](javascript:alert(1)) ![alt](data:image/png;base64,AA)', '<p>words alt</p>'],
])('%j is drawn', (text, html) => {
  expect(drawn(text)).toContain(html);
});

test.each(['> ', '- ', '[', '*a ', '*'])('a model that repeats %j still gives a reply that can be drawn', (piece) => {
  expect(drawn(`Start\n\n${piece.repeat(15_000)}a${piece.repeat(15_000)}`)).toContain('<p>Start</p>');
});
