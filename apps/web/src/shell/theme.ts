import { themes } from '@likeness/figures/figure';
import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const fontFamily = '-apple-system, BlinkMacSystemFont, "Segoe UI", "Liberation Sans", Arial, sans-serif';
const closable = { closeButtonProps: { 'aria-label': 'Close' } };

export const theme = createTheme({
  fontFamily,
  headings: {
    fontFamily,
    fontWeight: '600',
    sizes: { h1: { fontSize: '1.6rem' }, h2: { fontSize: '1.15rem' }, h3: { fontSize: '1rem' } },
  },
  primaryColor: 'ink',
  // The lightest shade on which white text has enough contrast in the colours that we use.
  primaryShade: 9,
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  // prettier-ignore
  colors: {
    ink: ['#eef5fb', '#dcebf7', '#b9d7ef', '#96c4e8', '#7ab5e3', '#559cd3', '#3a85c1', '#2a74af', '#1b588a', '#20659c'],
    dark: ['#e3e8ee', '#c3cbd6', '#a9b3c0', '#7d8897', '#3a4350', '#2d3540', '#242b35', themes.dark.background, '#151a21', '#10141a'],
  },
  components: {
    Anchor: { defaultProps: { underline: 'always' } },
    Badge: { defaultProps: { variant: 'light', tt: 'none', fw: 600, miw: 'max-content' } },
    Modal: { defaultProps: { ...closable, centered: true }, styles: { title: { fontWeight: 600 } } },
    Drawer: { defaultProps: closable },
    Notification: {
      defaultProps: { ...closable, withBorder: true },
      styles: { description: { color: 'inherit' } },
    },
    NumberInput: { defaultProps: { hideControls: true } },
    Select: { defaultProps: { allowDeselect: false } },
    Pagination: {
      defaultProps: { getControlProps: (control: string) => ({ 'aria-label': `${control} page` }) },
    },
  },
});

// Mantine's own dimmed, error and tinted text fall short of the contrast that WCAG asks for.
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--surface': themes.light.background,
    '--page': '#f6f7f9',
    '--mantine-color-text': themes.light.ink,
    '--mantine-color-dimmed': themes.light.muted,
    '--mantine-color-placeholder': '#6b7583',
    '--mantine-color-error': '#b42318',
    '--mantine-color-red-light': '#fdecec',
    '--mantine-color-yellow-light': '#fdf4d7',
    '--mantine-color-gray-light': '#eaedf0',
    '--mantine-color-red-light-color': '#a61e1e',
    '--mantine-color-teal-light-color': '#05603f',
    '--mantine-color-green-light-color': '#1c6129',
    '--mantine-color-yellow-light-color': '#7a4a00',
    '--mantine-color-orange-light-color': '#8f3a00',
  },
  dark: {
    '--surface': themes.dark.background,
    '--page': '#151a21',
    '--mantine-color-dimmed': themes.dark.muted,
    '--mantine-color-placeholder': '#939eac',
    '--mantine-color-error': '#ff9b9b',
    '--mantine-color-red-light': '#42232a',
    '--mantine-color-red-light-color': '#ffb3b3',
    '--mantine-color-yellow-light': '#3d341c',
    '--mantine-color-orange-light': '#472e1a',
    '--mantine-color-gray-light': '#2d3540',
  },
});
