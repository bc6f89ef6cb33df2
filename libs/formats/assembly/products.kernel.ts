// Dot products of embeddings in double precision, four probes by two targets at a time.
export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

function storePair(output: usize, first: v128, second: v128): void {
  v128.store(output, f64x2.add(f64x2.shuffle(first, second, 0, 2), f64x2.shuffle(first, second, 1, 3)));
}

/** `rows` is a multiple of 4, and `columns` and `length` of 2. */
export function products(
  probes: usize,
  rows: usize,
  targets: usize,
  columns: usize,
  length: usize,
  output: usize,
): void {
  const stride = length << 3;
  const rowBytes = columns << 3;
  for (let column: usize = 0; column < columns; column += 2) {
    const target = targets + column * stride;
    for (let row: usize = 0; row < rows; row += 4) {
      const probe = probes + row * stride;
      let a0 = f64x2.splat(0);
      let a1 = a0,
        b0 = a0,
        b1 = a0,
        c0 = a0,
        c1 = a0,
        d0 = a0,
        d1 = a0;
      for (let at: usize = 0; at < stride; at += 16) {
        const first = v128.load(target + at);
        const second = v128.load(target + stride + at);
        let values = v128.load(probe + at);
        a0 = f64x2.add(a0, f64x2.mul(values, first));
        a1 = f64x2.add(a1, f64x2.mul(values, second));
        values = v128.load(probe + stride + at);
        b0 = f64x2.add(b0, f64x2.mul(values, first));
        b1 = f64x2.add(b1, f64x2.mul(values, second));
        values = v128.load(probe + 2 * stride + at);
        c0 = f64x2.add(c0, f64x2.mul(values, first));
        c1 = f64x2.add(c1, f64x2.mul(values, second));
        values = v128.load(probe + 3 * stride + at);
        d0 = f64x2.add(d0, f64x2.mul(values, first));
        d1 = f64x2.add(d1, f64x2.mul(values, second));
      }
      const cell = output + row * rowBytes + (column << 3);
      storePair(cell, a0, a1);
      storePair(cell + rowBytes, b0, b1);
      storePair(cell + 2 * rowBytes, c0, c1);
      storePair(cell + 3 * rowBytes, d0, d1);
    }
  }
}
