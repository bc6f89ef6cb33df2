import { useWindowEvent } from '@mantine/hooks';
import { useRouter } from 'next/navigation';
import { confirm } from './confirm';

const QUESTION = {
  title: 'Leave without saving?',
  message: 'The changes that you made on this page will be lost.',
  action: 'Leave',
};

/** Asks before a link, a reload or closing the tab would lose unsaved work. */
export function useLeaveWarning(unsaved: boolean): void {
  const router = useRouter();
  useWindowEvent('beforeunload', (event) => unsaved && event.preventDefault());
  // Links within the dashboard unload nothing, so the browser would not ask.
  useWindowEvent(
    'click',
    (event) => {
      const link = (event.target as Element).closest<HTMLAnchorElement>('a[href]:not([download], [target])');
      if (!unsaved || !link || link.pathname === location.pathname || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      void confirm(QUESTION).then((leave) => leave && router.push(link.href));
    },
    { capture: true },
  );
}
