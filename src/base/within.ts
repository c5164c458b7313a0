/** What `work` gives within `milliseconds`, or nothing. The work itself goes on. */
export async function within<Value>(
  milliseconds: number,
  work: Promise<Value>,
): Promise<{ value: Value } | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, Math.max(0, milliseconds), undefined);
  });
  try {
    return await Promise.race([work.then((value) => ({ value })), timeUp]);
  } finally {
    clearTimeout(timer);
  }
}
