import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { IfMay, useHref, useUrlState } from '../blocks';

/** An address with `newFrom`, a pair set's id, presses it. */
export function NewExperimentButton(): ReactNode {
  const [pairSet] = useUrlState('newFrom');
  const href = useHref()('/experiments/design', pairSet ? { pairSet } : {});
  const router = useRouter();
  useEffect(() => {
    if (pairSet) router.replace(href);
  }, [pairSet, href, router]);
  return (
    <IfMay to="edit">
      <Button component={Link} href={href} prefetch={false} leftSection={<IconPlus size={16} />}>
        New experiment
      </Button>
    </IfMay>
  );
}
