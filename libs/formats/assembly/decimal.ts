/* eslint-disable no-loss-of-precision -- integer literals have 64 bits here */
// Plain decimals to the nearest double. Whatever it cannot settle is left to the host's Number().
// Long ones follow Lemire, "Number Parsing at a Gigabyte per Second" (2021), with 64 bits of each power.
export const lowestPower: i32 = -300;
export const highestPower: i32 = 280;

/** The leading 64 bits of each power of ten, which the host fills in. */
export const powers: usize = memory.data(581 * 8, 8);

const exactPowers = memory.data<f64>([
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
  1e20, 1e21, 1e22,
]);

/** NaN where the rounding is too close to call. */
function scaled(digits: u64, power: i32): f64 {
  if (digits === 0) return 0;
  if (digits < (<u64>1) << 53 && power <= 0 && power >= -22)
    return <f64>(<i64>digits) / load<f64>(exactPowers - (power << 3));
  if (power < lowestPower || power > highestPower) return NaN;
  const shift = clz(digits);
  const a = digits << shift;
  const b = load<u64>(powers + ((power - lowestPower) << 3));
  const half: u64 = 0xffffffff;
  const middle = (a >> 32) * (b & half) + (((a & half) * (b & half)) >> 32);
  const high = (a >> 32) * (b >> 32) + (middle >> 32) + (((a & half) * (b >> 32) + (middle & half)) >> 32);
  const top = high >> 63;
  const halfway = (<u64>0x200) << top;
  const remainder = high & ((halfway << 1) - 1);
  if (remainder === halfway || remainder === halfway - 1) return NaN;
  const mantissa = ((high >> (top + 9)) + 1) >> 1;
  const exponent = <u64>(((217706 * power) >> 16) + 1085) + top - shift;
  // The mantissa's leading bit, or its overflow, carries into the exponent.
  return reinterpret<f64>((exponent << 52) + mantissa);
}

/** Stores the number that starts at `at` and returns where it ends, or 0. */
export function readDecimal(at: usize, mark: u32, output: usize): usize {
  const negative = load<u8>(at) === 45;
  at += <usize>negative;
  const start = at;
  let digits: u64 = 0;
  let digit: u32;
  while ((digit = <u32>load<u8>(at) - 48) < 10) {
    digits = digits * 10 + digit;
    at++;
  }
  let count = <i32>(at - start);
  let power = 0;
  if (<u32>load<u8>(at) === mark) {
    const fraction = ++at;
    while (true) {
      let eight = load<u64>(at) - 0x3030303030303030;
      if (((eight + 0x7676767676767676) | eight) & 0x8080808080808080) break;
      eight = (eight * 10 + (eight >> 8)) & 0x00ff00ff00ff00ff;
      eight = (eight * 100 + (eight >> 16)) & 0x0000ffff0000ffff;
      digits = digits * 100000000 + ((eight * 10000 + (eight >> 32)) & 0xffffffff);
      at += 8;
    }
    while ((digit = <u32>load<u8>(at) - 48) < 10) {
      digits = digits * 10 + digit;
      at++;
    }
    power = <i32>(fraction - at);
    count -= power;
  }
  if (count === 0) return 0;
  for (let lead = start; count > 19; lead++) {
    if (load<u8>(lead) === 48) count--;
    else if (<u32>load<u8>(lead) !== mark) return 0;
  }
  if ((load<u8>(at) | 32) === 101) {
    const sign = load<u8>(++at);
    if (sign === 45 || sign === 43) at++;
    const first = at;
    let exponent = 0;
    while ((digit = <u32>load<u8>(at) - 48) < 10) {
      exponent = exponent * 10 + digit;
      at++;
    }
    if (at === first || at - first > 4) return 0;
    power += sign === 45 ? -exponent : exponent;
  }
  const value = scaled(digits, power);
  if (isNaN(value)) return 0;
  store<u64>(output, reinterpret<u64>(value) | ((<u64>negative) << 63));
  return at;
}
