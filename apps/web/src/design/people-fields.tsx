import { MultiSelect, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { graphql, useProjectData } from '../api';
import { inNameOrder } from '../blocks';
import type { Fields } from './settings';

const DesignPeople = graphql(`
  query DesignPeople($project: String!) {
    project(slug: $project) {
      identities(first: 1000) {
        nodes {
          id
          name
        }
      }
    }
  }
`);

export function PeopleFields({ settings, change, errorFor }: Fields): ReactNode {
  const people = inNameOrder(useProjectData(DesignPeople).identities.nodes);
  return (
    <>
      <MultiSelect
        label="People"
        description="Each participant sees each of them once, and is first asked whom they know."
        placeholder={settings.people.length > 0 ? undefined : 'Everyone who has enough photos'}
        searchable
        limit={100}
        data={people.map(({ id, name }) => ({ value: id, label: name }))}
        value={settings.people}
        onChange={(ids) => change({ people: ids })}
        error={errorFor('people')}
      />
      <TextInput
        label="Photos in each average"
        description="One number, or several such as 3, 6, 9. Each person needs one photo more, which is shown alone."
        defaultValue={settings.photosPerAverage.join(', ')}
        onChange={({ target }) =>
          change({ photosPerAverage: (target.value.match(/\d{1,9}/g) ?? []).map(Number) })
        }
        error={errorFor('photosPerAverage')}
      />
    </>
  );
}
