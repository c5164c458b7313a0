export function code(text: string): string {
  return `\`${text}\``;
}
