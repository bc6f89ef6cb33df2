/** Messages serve the command line too, and name its flags in brackets, which mean nothing on a page. */
export function withoutFlags(text: string): string {
  return text.replace(/ \(--[a-z][^)]*\)/g, '');
}
