import { notifications } from '@mantine/notifications';
import type { Problem } from './request';

export function notifyProblem({ message, remedy }: Problem): void {
  notifications.show({ color: 'red', title: message, message: remedy, autoClose: 12_000 });
}

export function notifyDone(message: string): void {
  notifications.show({ color: 'teal', message, role: 'status' });
}
