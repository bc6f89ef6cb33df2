const LINE_FEED = 10;

/** Not readline, which also breaks at U+2028 and U+2029. JSON leaves those unescaped inside a string. */
export async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncIterable<string> {
  const pieces: Buffer[] = [];
  for await (let chunk of chunks) {
    for (let end; (end = chunk.indexOf(LINE_FEED)) >= 0; chunk = chunk.subarray(end + 1))
      yield Buffer.concat([...pieces.splice(0), chunk.subarray(0, end)]).toString();
    if (chunk.length > 0) pieces.push(chunk);
  }
  if (pieces.length > 0) yield Buffer.concat(pieces).toString();
}
