/** Whatever cuts its content off at the side, or scrolls that way, without an ellipsis to say so. */
export function spilling() {
  return [...document.querySelectorAll('body *:not(input, select, .sr-only)')]
    .filter((element) => element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1)
    .filter((element) => {
      const { overflowX, textOverflow } = getComputedStyle(element);
      return overflowX !== 'visible' && textOverflow !== 'ellipsis';
    })
    .map((element) => element.outerHTML.slice(0, 200));
}
