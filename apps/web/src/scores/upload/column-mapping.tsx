import { Autocomplete, MultiSelect, Select, SimpleGrid, TagsInput, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { NameColumn, ReadingOptions, ScorePreview } from './preview';

const nameColumns: [NameColumn, string][] = [
  ['pair', 'Pair name'],
  ['probe', 'Probe photo'],
  ['target', 'Target photo'],
  ['probeIdentity', 'Person in the probe'],
  ['targetIdentity', 'Person in the target'],
];

interface ColumnMappingProps {
  preview: ScorePreview;
  file: ScorePreview['files'][number] | undefined;
  options: ReadingOptions;
  onChange(change: ReadingOptions): void;
}

export function ColumnMapping({ preview, file, options, onChange }: ColumnMappingProps): ReactNode {
  const columns = [...new Set(file?.header)];
  const algorithms = preview.result?.algorithms ?? [];
  const truth = options.truth ?? (preview.options as ReadingOptions).truth;
  const truthValues = file?.columns.find(({ name }) => name === truth?.column)?.values ?? [];
  return (
    <SimpleGrid cols={{ base: 1, sm: 2, lg: 4 }}>
      {(algorithms.length <= 1 || options.name) && (
        <TextInput
          label="Algorithm’s name"
          placeholder={algorithms[0]?.name ?? 'From the file'}
          value={options.name ?? ''}
          onChange={({ target }) => onChange({ name: target.value || undefined })}
        />
      )}
      {preview.format === 'table' && (
        <>
          <MultiSelect
            label="Score columns"
            placeholder={options.scoreColumns ? undefined : 'Automatic'}
            data={columns}
            value={options.scoreColumns ?? []}
            onChange={(chosen) => onChange({ scoreColumns: chosen.length > 0 ? chosen : undefined })}
          />
          <Select
            label="Same or different"
            placeholder="Automatic"
            clearable
            data={columns}
            value={truth?.column ?? null}
            onChange={(column) => onChange({ truth: column ? { column } : undefined })}
          />
          {truth && (
            <Autocomplete
              label="Value that marks a match pair"
              placeholder="1, yes, true, same or match"
              data={truthValues.map(({ value }) => value).filter(Boolean)}
              value={truth.value ?? ''}
              onChange={(value) => onChange({ truth: { column: truth.column, value: value || undefined } })}
            />
          )}
          {nameColumns.map(([key, label]) => (
            <Select
              key={key}
              label={label}
              placeholder="Automatic"
              clearable
              data={columns}
              value={options[key] ?? null}
              onChange={(column) => onChange({ [key]: column ?? undefined })}
            />
          ))}
        </>
      )}
      {preview.format === 'embeddings' && (
        <Select
          label="Compare embeddings by"
          data={[
            { value: 'cosine', label: 'Cosine similarity' },
            { value: 'euclidean', label: 'Euclidean distance' },
          ]}
          value={options.metric ?? 'cosine'}
          onChange={(metric) => onChange({ metric: metric ?? undefined })}
        />
      )}
      <TagsInput
        label="Codes for a failed comparison"
        placeholder="Empty and NaN always are"
        value={options.failureCodes?.map(String) ?? []}
        onChange={(codes) => onChange({ failureCodes: codes.length > 0 ? codes : undefined })}
      />
    </SimpleGrid>
  );
}
