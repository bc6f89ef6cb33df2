import { seededRandom } from '@likeness/stats/random';
import { hex, tinted, type Colour } from './paint';

export type Sex = 'female' | 'male';
export type HairStyle = 'long' | 'bob' | 'bun' | 'curls' | 'parted' | 'cropped';

/**
 * What stays the same in all of a person's photos. Lengths are in typical distances between the eyes,
 * from the point between them: u runs right and v runs down.
 */
export interface Looks {
  sex: Sex;
  skin: Colour;
  lips: Colour;
  iris: Colour;
  hair: Colour;
  hairStyle: HairStyle;
  hairline: number;
  parting: number;
  beard: number;
  freckles: number;
  /** Where in the noise this person's strands and markings are. */
  grain: number;
  halfWidth: number;
  chin: number;
  /** The exponent of the jaw's outline: higher is squarer. */
  jaw: number;
  cheeks: number;
  eye: { u: number; halfWidth: number; height: number; slant: number; shadow: number };
  brow: { v: number; arch: number; thickness: number };
  nose: { v: number; halfWidth: number; height: number };
  mouth: { v: number; halfWidth: number; fullness: number };
}

const colourings = [
  { skin: 0xf0c4a4, hair: [0x6b3f24, 0x9a4a22], iris: [0x4f7a52, 0x6b4a2a] },
  { skin: 0xa9714b, hair: [0x241a17, 0x30211a], iris: [0x3f2616] },
  { skin: 0xe6b98f, hair: [0x211c1e, 0x33251f], iris: [0x452a18] },
  { skin: 0xf4cdb4, hair: [0xc39a58, 0x8d6a3e], iris: [0x4a7aa6, 0x66879a] },
  { skin: 0x8c5a3c, hair: [0x1f1816, 0x2b1d17], iris: [0x352013] },
  { skin: 0xd29f74, hair: [0x3b271c, 0x54341f], iris: [0x5f3d1d, 0x6d6632] },
  { skin: 0xeabfa2, hair: [0x9a9794, 0x4a3629], iris: [0x587d93, 0x54402a] },
];

const hairStyles: Record<Sex, HairStyle[]> = {
  female: ['long', 'bob', 'curls', 'bun', 'long'],
  male: ['cropped', 'parted', 'parted', 'curls'],
};

/** Sex, colouring and hair style go round in turn, so that even a few people are varied. */
export function looksOf(seed: number, person: number): Looks {
  const random = seededRandom(seed, 'looks', person);
  const about = (middle: number, reach: number): number => middle + reach * (2 * random() - 1);
  const oneOf = (codes: number[]): Colour => hex(codes[Math.floor(random() * codes.length)]);
  const sex = person % 2 === 0 ? 'female' : 'male';
  const male = sex === 'male' ? 1 : 0;
  const colouring = colourings[person % colourings.length];
  const tone = about(0.99, 0.025);
  const skin = tinted(hex(colouring.skin), [tone, tone, tone]);
  const noseV = about(0.68 + 0.03 * male, 0.05);
  const mouthV = noseV + about(0.36, 0.03);
  return {
    sex,
    skin,
    lips: tinted(skin, male ? [0.88, 0.68, 0.7] : [about(0.85, 0.07), about(0.55, 0.1), 0.62]),
    iris: oneOf(colouring.iris),
    hair: oneOf(colouring.hair),
    hairStyle: hairStyles[sex][(person >> 1) % hairStyles[sex].length],
    hairline: about(-1.08 - 0.08 * male, 0.07),
    parting: (random() < 0.5 ? -1 : 1) * (male ? about(0.55, 0.1) : about(0.25, 0.25)),
    beard: male * (person % 6 === 1 ? about(0.65, 0.1) : person % 6 === 5 ? about(0.3, 0.08) : 0.04),
    freckles: person % 7 === 0 ? 0.3 : 0.04,
    grain: about(500, 400),
    halfWidth: about(1.05 + 0.04 * male, 0.05),
    chin: mouthV + about(0.63 + 0.08 * male, 0.05),
    jaw: about(1.8 + 0.35 * male, 0.15),
    cheeks: about(0.08, 0.03),
    eye: {
      u: about(0.48, 0.025),
      halfWidth: about(0.22, 0.015),
      height: about(0.112 - 0.012 * male, 0.012),
      slant: about(0.014, 0.014),
      shadow: about(0.45, 0.35),
    },
    brow: {
      v: about(-0.3 + 0.03 * male, 0.025),
      arch: about(0.07 - 0.02 * male, 0.02),
      thickness: about(0.042 + 0.016 * male, 0.016),
    },
    nose: { v: noseV, halfWidth: about(0.22 + 0.03 * male, 0.03), height: about(0.25, 0.04) },
    mouth: {
      v: mouthV,
      halfWidth: about(0.38 + 0.02 * male, 0.035),
      fullness: about(0.1 - 0.018 * male, 0.018),
    },
  };
}
