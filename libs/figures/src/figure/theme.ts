export interface Theme {
  background: string;
  ink: string;
  muted: string;
  faint: string;
  /** Each has a contrast of at least 4.5 with the background, so it also serves for its curve's label. */
  series: readonly string[];
  warning: string;
}

export type ThemeName = 'light' | 'dark';

// The hues are Okabe and Ito's and Paul Tol's for colour-blind readers, darkened or lightened for contrast.
export const themes: Record<ThemeName, Theme> = {
  light: {
    background: '#ffffff',
    ink: '#1b2330',
    muted: '#5a6472',
    faint: '#aab2bd',
    series: ['#0072b2', '#c24e00', '#00805e', '#aa4499', '#8f6a00', '#332288', '#882255', '#4d6b7a'],
    warning: '#9a4b00',
  },
  dark: {
    background: '#1c222b',
    ink: '#eef1f5',
    muted: '#a9b3c0',
    faint: '#5d6877',
    series: ['#56b4e9', '#ff8f4d', '#35c79c', '#e58fd0', '#e8d44d', '#a79bff', '#ff8fa3', '#a5c4d1'],
    warning: '#ffc078',
  },
};
