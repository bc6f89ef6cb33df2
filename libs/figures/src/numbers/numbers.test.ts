import { expect, it } from 'vitest';
import { bytes, counted, decimal, interval, pValue, signed, smallPercent } from '.';

it('writes a true minus, and none for a value that rounds to zero', () => {
  expect([decimal(-0.1867), decimal(-0.0001), signed(0.05), decimal(null)]).toEqual([
    '−0.187',
    '0.000',
    '+0.050',
    '–',
  ]);
});

it('never rounds a small rate or p to zero', () => {
  expect([smallPercent(1e-7), pValue(1e-9), pValue(0.0312)]).toEqual(['0.00001%', '< 0.001', '0.031']);
});

it('writes counts, intervals and sizes', () => {
  expect([
    counted(1, 'pair'),
    counted(407352, 'pair'),
    interval([0.1, 0.25]),
    bytes(0),
    bytes(513_800_000),
  ]).toEqual(['1 pair', '407,352 pairs', '0.100 to 0.250', '0 bytes', '514 MB']);
});
