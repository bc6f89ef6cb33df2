import { useHotkeys, type HotkeyItem } from '@mantine/hooks';
import { useState } from 'react';
import { moved } from './landmark-canvas';
import type { Shape } from './shape';

interface Editing {
  shape: Shape | null;
  isChanged: boolean;
  canRedo: boolean;
  chosen: number[];
  choose(points: number[]): void;
  change(shape: Shape): void;
  undo(): void;
  redo(): void;
  /** Back to what is saved. */
  forget(): void;
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NUDGE_PIXELS = { '': 1, 'shift+': 5, 'alt+': 0.2 };

/** Unsaved changes to a shape, with their history and their keys. */
export function useEditing(saved: Shape | null): Editing {
  const [{ done, undone }, setHistory] = useState<{ done: Shape[]; undone: Shape[] }>({
    done: [],
    undone: [],
  });
  const [chosen, choose] = useState<number[]>([]);
  const shape = done.at(-1) ?? saved;
  const change = (next: Shape): void => setHistory({ done: [...done, next], undone: [] });
  const undo = (): void => setHistory({ done: done.slice(0, -1), undone: [...done.slice(-1), ...undone] });
  const redo = (): void => setHistory({ done: [...done, ...undone.slice(0, 1)], undone: undone.slice(1) });
  const count = shape?.points.length ?? 1;
  const step = (by: number) => (): void => choose([((chosen[0] ?? -1) + by + count) % count]);
  const nudges = Object.entries(ARROWS).flatMap(([key, [x, y]]) =>
    Object.entries(NUDGE_PIXELS).map(([modifier, pixels]): HotkeyItem => [
      modifier + key,
      () => shape && change(moved(shape, chosen, [x * pixels, y * pixels])),
    ]),
  );
  useHotkeys([
    ['mod+z', undo],
    ['mod+shift+z', redo],
    ['period', step(1), { usePhysicalKeys: true }],
    ['comma', step(-1), { usePhysicalKeys: true }],
    ['Escape', () => choose([])],
    // With nothing chosen, the arrows scroll the page as usual.
    ...(chosen.length > 0 ? nudges : []),
  ]);
  const forget = (): void => setHistory({ done: [], undone: [] });
  return {
    shape,
    isChanged: done.length > 0,
    canRedo: undone.length > 0,
    chosen,
    choose,
    change,
    undo,
    redo,
    forget,
  };
}
