interface Cell {
  /** The person whose face is shown, and the one who is named before it. */
  face: number;
  cue: number;
  format: number;
}

/**
 * A Latin square of formats by cue validity: each list shows every face once, and over all the lists every face
 * serves once in each condition. `groups` holds each person's sex, or the like, with equal ones side by side.
 */
export function counterbalance(groups: string[], formats: number): Cell[][] {
  const conditions = 2 * formats;
  const foils = groups.map((group, face) => {
    const others = groups.map((_, offset) => (face + offset) % groups.length).slice(1);
    const alike = (other: number): boolean => groups[other] === group;
    // People an even distance apart are miscued in the same lists, so swapping among them gives each name once a list.
    const inStep = (other: number): boolean => (other - face) % 2 === 0;
    return others.find((other) => alike(other) && inStep(other)) ?? others.find(alike) ?? others[0];
  });
  return Array.from({ length: conditions }, (_, list) =>
    groups.map((_, face) => {
      const condition = (face + list) % conditions;
      return { face, cue: condition % 2 === 0 ? face : foils[face], format: condition >> 1 };
    }),
  );
}
