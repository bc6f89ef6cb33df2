import type { Theme } from './theme';

/** What a series is, from which its look follows. */
export type Style =
  | { algorithm: string }
  | { slot: number }
  | { tone: 'ink' | 'muted' | 'faint'; dash?: string; width?: number };

export interface Pen {
  colour: string;
  dash?: string;
  width: number;
}

// Dashes tell curves apart in grey print. Seven against eight colours gives 56 different pens.
const dashes = [undefined, '7 3', '2 2.5', '9 3 2 3', '4 4', '14 4', '7 3 2 3 2 3'];

/** An algorithm's pen follows from its place in `algorithms`. Others come after those, as they are met. */
export function pens(theme: Theme, algorithms: readonly string[] = []): (style: Style) => Pen {
  const known = [...algorithms];
  return (style) => {
    if ('tone' in style) return { colour: theme[style.tone], dash: style.dash, width: style.width ?? 1.8 };
    if ('algorithm' in style && !known.includes(style.algorithm)) known.push(style.algorithm);
    const slot = 'slot' in style ? style.slot : known.indexOf(style.algorithm);
    return {
      colour: theme.series[slot % theme.series.length],
      dash: dashes[slot % dashes.length],
      width: 1.8,
    };
  };
}
