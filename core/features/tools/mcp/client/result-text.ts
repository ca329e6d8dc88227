import type { CallToolResult } from '@modelcontextprotocol/client';

function omitted(kind: string, base64: string, ...details: (string | undefined)[]): string {
  const size = `${Math.ceil(Buffer.byteLength(base64, 'base64') / 1024)} KB`;
  return `[${kind} that is not shown: ${[...details.filter(Boolean), size].join(', ')}]`;
}

function blockText(block: CallToolResult['content'][number]): string {
  switch (block.type) {
    case 'text':
      return block.text;
    case 'image':
      return omitted('An image', block.data, block.mimeType);
    case 'audio':
      return omitted('A sound', block.data, block.mimeType);
    case 'resource_link':
      return `[A link to ${block.title ?? block.name}: ${block.uri}]`;
    case 'resource': {
      const { resource } = block;
      if ('text' in resource) return `[${resource.uri}]\n${resource.text}`;
      return omitted('A file', resource.blob, resource.uri, resource.mimeType);
    }
  }
}

/** A result as text for a model. Structured content counts only where no text repeats it. */
export function resultText({ content, structuredContent }: CallToolResult): string {
  const needsStructure = structuredContent !== undefined && !content.some(({ type }) => type === 'text');
  return [...content.map(blockText), ...(needsStructure ? [JSON.stringify(structuredContent)] : [])].join('\n');
}
