import { createElement, memo, type ReactNode } from 'react';
import { t } from '../../language/words.ts';
import { CodeBlock } from './code-block.tsx';
import { type MarkdownNode, parseMarkdown } from './parse.ts';

/** Each takes its direction from its own words, since one reply may mix scripts. */
const DIRECTED_TAGS = /^(p|h\d|ul|ol|blockquote)$/;

function WebLink({ href, children }: { href?: string; children?: ReactNode }) {
  if (!href || !/^https?:\/\//i.test(href)) return children;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer noopener">
      {children}
    </a>
  );
}

function draw(node: MarkdownNode, key: number, isOutermost = false): ReactNode {
  if (typeof node === 'string') return node;
  const { tag, attributes } = node;
  const children = node.children.length > 0 ? node.children.map((child, place) => draw(child, place)) : undefined;
  switch (tag) {
    case 'a':
      return (
        <WebLink key={key} href={attributes.href}>
          {children}
        </WebLink>
      );
    case 'img':
      // Loading a picture would tell its host that the message was read, so it is only a link.
      return (
        <WebLink key={key} href={attributes.src}>
          {attributes.alt || t('ui.picture')}
        </WebLink>
      );
    case 'checkbox': {
      const checked = 'checked' in attributes;
      return (
        <input
          key={key}
          type="checkbox"
          checked={checked}
          disabled
          aria-label={checked ? t('common.done') : t('ui.notDone')}
        />
      );
    }
    case 'table':
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard
        <div key={key} tabIndex={0} className="overflow-x-auto rounded-md">
          <table>{children}</table>
        </div>
      );
    case 'code-block':
      return <CodeBlock key={key} code={attributes.code ?? ''} language={attributes.language ?? ''} />;
    default: {
      const textAlign = attributes.style?.replace('text-align:', '');
      const dir = isOutermost && DIRECTED_TAGS.test(tag) ? 'auto' : undefined;
      return createElement(tag, { key, dir, start: attributes.start, style: textAlign && { textAlign } }, children);
    }
  }
}

/** Text from a model or a card. HTML in it stays text, and nothing in it is fetched. */
export const Markdown = memo(({ text }: { text: string }) => (
  <div className="prose">{parseMarkdown(text).map((node, place) => draw(node, place, true))}</div>
));
