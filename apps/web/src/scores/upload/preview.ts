import { graphql } from '../../api';
import type { ScorePreviewQuery } from '../../generated/graphql';

export const Preview = graphql(`
  query ScorePreview($project: String!, $uploads: [ID!]!, $roles: ScoreFilesInput, $options: JSON) {
    project(slug: $project) {
      scorePreview(uploads: $uploads, roles: $roles, options: $options) {
        files {
          name
          shape
          header
          rows
          columns {
            name
            values {
              value
            }
          }
        }
        roles {
          scores
          nonMatches
          probes
          targets
          mask
          pairs
          photos
        }
        format
        options
        result {
          isPartial
          matches
          nonMatches
          hasIdentities
          attributes
          warnings
          algorithms {
            name
            direction
            failed
            matchMean
            nonMatchMean
          }
        }
        problem {
          message
          remedy
        }
      }
    }
  }
`);

export type ScorePreview = NonNullable<ScorePreviewQuery['project']>['scorePreview'];
export type Roles = NonNullable<ScorePreview['roles']>;

export type NameColumn = 'pair' | 'probe' | 'target' | 'probeIdentity' | 'targetIdentity';

/** The fields of an options file that the page sets. A saved mapping may hold others. */
export interface ReadingOptions extends Partial<Record<NameColumn, string>> {
  direction?: 'similarity' | 'distance';
  name?: string;
  scoreColumns?: string[];
  truth?: { column: string; value?: string };
  failureCodes?: (string | number)[];
  metric?: string;
}
