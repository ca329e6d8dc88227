/** Runs once a closing menu or dialog has handed focus back, so that whatever opens next knows where to return it. */
export function afterFocusReturns(work: () => void): void {
  setTimeout(() => setTimeout(work));
}
