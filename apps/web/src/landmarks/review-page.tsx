'use client';

import { counted } from '@likeness/figures/numbers';
import { Select } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { EmptyState, Page, ProjectLink, useUrlState } from '../blocks';
import type { ReviewReason } from '../generated/graphql';
import { PhotoGrid } from '../photos/photo-grid';
import { REASONS } from '../photos/photo-tile';
import { NoPhotos, PhotoWork } from '../photos/photo-work';

const ReviewCounts = graphql(`
  query ReviewCounts($project: String!) {
    project(slug: $project) {
      photos(first: 0) {
        totalCount
      }
      waiting: photos(filter: { needsReview: true }, first: 0) {
        totalCount
      }
    }
  }
`);

export function ReviewPage(): ReactNode {
  const { photos, waiting } = useProjectData(ReviewCounts);
  const [asked, setReason] = useUrlState('reason');
  const reason = Object.keys(REASONS).find((each): each is ReviewReason => each === asked);
  const title = 'Landmark review';
  if (photos.totalCount === 0)
    return (
      <Page title={title}>
        <NoPhotos />
      </Page>
    );
  const any = waiting.totalCount > 0;
  return (
    <Page
      title={title}
      description="Open a photo to correct its landmarks, or select several to approve or exclude them. Photos with no face or with mirrored points are not used until they are mended; the others are used unless you exclude them."
      answer={
        any &&
        `${waiting.totalCount} of ${counted(photos.totalCount, 'photo')} ${waiting.totalCount === 1 ? 'needs' : 'need'} a look.`
      }
      controls={
        any && (
          <Select
            label="Reason"
            placeholder="Any"
            clearable
            value={reason ?? null}
            onChange={setReason}
            data={Object.entries(REASONS).map(([value, label]) => ({ value, label }))}
          />
        )
      }
    >
      <PhotoWork />
      {any ? (
        <PhotoGrid filter={{ needsReview: true, reason }} />
      ) : (
        <EmptyState title="Nothing to review" icon={IconCircleCheck}>
          No photo is in doubt. To correct any photo’s landmarks, open it from{' '}
          <ProjectLink to="/people" underline="always">
            its person’s page
          </ProjectLink>
          .
        </EmptyState>
      )}
    </Page>
  );
}
