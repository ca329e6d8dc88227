/** Keeps quoted text from opening or closing the marks that set data apart from instructions. */
export function asData(text: string): string {
  return text.replace(/<(?=\s*\/?\s*(?:context|memories|persona|summary|thought|tool_result)\b)/gi, '‹');
}
