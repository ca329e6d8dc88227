import MarkdownIt, { type Token } from 'markdown-it';

/** An element's tag with its attributes, or text. `code-block` and `checkbox` are not HTML's. */
export type MarkdownNode = string | { tag: string; attributes: Record<string, string>; children: MarkdownNode[] };

/** A model that repeats an asterisk nests emphasis without end, which would overflow the stack. */
const DEEPEST = 40;
const TASK_MARK = /^\[([ xX])\] /;

/** markdown-it takes time in step with the text's length, and is quick enough to run again for each frame of a reply. */
const parser = new MarkdownIt({ html: false, linkify: true, breaks: true });
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
// The page judges addresses, and shows only the words of a link that it refuses.
parser.validateLink = () => true;

function element(tag: string, attributes = {}, children: MarkdownNode[] = []) {
  return { tag, attributes, children };
}

const attributesOf = ({ attrs }: Token) => Object.fromEntries(attrs ?? []);

function leavesOf(token: Token): MarkdownNode[] {
  const { type, tag, content, info, children } = token;
  if (type === 'inline') return treeOf(children ?? []);
  if (type === 'code_inline') return [element(tag, {}, [content])];
  if (type === 'image') return [element(tag, { ...attributesOf(token), alt: content })];
  if (type !== 'fence' && type !== 'code_block') return tag ? [element(tag)] : [content];
  const language = /^[^\s,]*/.exec(info.trim())?.[0];
  return [element('code-block', { language, code: content.replace(/\n$/, '') })];
}

function withCheckbox([first, ...rest]: MarkdownNode[]): MarkdownNode[] {
  if (first === undefined) return [];
  const mark = typeof first === 'string' && TASK_MARK.exec(first);
  if (!mark) return [first, ...rest];
  return [element('checkbox', mark[1] === ' ' ? {} : { checked: '' }), mark.input.replace(TASK_MARK, ' '), ...rest];
}

function treeOf(tokens: Token[]): MarkdownNode[] {
  const root = element('');
  const open = [root];
  for (const [index, token] of tokens.entries()) {
    const parent = open.at(-1) ?? root;
    // The paragraphs of a tight list are hidden.
    if (token.hidden) continue;
    if (token.nesting < 0) open.pop();
    else if (token.nesting > 0 && open.length > DEEPEST) open.push(parent);
    else if (token.nesting > 0) {
      const opened = element(token.tag, attributesOf(token));
      parent.children.push(opened);
      open.push(opened);
    } else {
      const startsItem = token.type === 'inline' && tokens[index - 2]?.type === 'list_item_open';
      for (const leaf of startsItem ? withCheckbox(leavesOf(token)) : leavesOf(token)) parent.children.push(leaf);
    }
  }
  return root.children;
}

/** CommonMark with tables, strikethrough, task lists and bare addresses. HTML in it stays text. */
export function parseMarkdown(text: string): MarkdownNode[] {
  return treeOf(parser.parse(text, {}));
}
