import { Select, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Part, Row } from './fields';
import { recruiters, type Fields } from './settings';

const sources = [
  { value: '', label: 'Number them in turn' },
  ...recruiters.map(({ label, parameter }) => ({ value: parameter, label: `From ${label}` })),
  { value: 'id', label: 'From another parameter' },
];

export function RecruitmentFields({ settings, change, errorFor }: Fields): ReactNode {
  const given = settings.idParameter ?? '';
  const [source, setSource] = useState(sources.some(({ value }) => value === given) ? given : 'id');
  const text = (name: 'idParameter' | 'completionCode' | 'redirectUrl'): object => ({
    value: settings[name] ?? '',
    onChange: ({ target }: { target: HTMLInputElement }) =>
      change({ [name]: target.value.trimStart() || null }),
    error: errorFor(name),
  });
  return (
    <Part title="Recruitment" description="All optional. Each id can take part once.">
      <Row>
        <Select
          label="Participants' ids"
          data={sources}
          value={source}
          onChange={(value) => {
            setSource(value ?? '');
            change({ idParameter: value || null });
          }}
        />
        {source === 'id' && <TextInput label="Parameter in the link" {...text('idParameter')} />}
        <TextInput label="Completion code" {...text('completionCode')} />
      </Row>
      <TextInput
        label="Send them afterwards to"
        description="Paste the completion address from Prolific or SONA. {id} stands for the participant's id."
        placeholder="https://"
        {...text('redirectUrl')}
      />
    </Part>
  );
}
