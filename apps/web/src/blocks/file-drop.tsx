import { percent } from '@likeness/figures/numbers';
import { Button, FileButton, Group, Paper, Progress, Stack, Text } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { IconFolderOpen, IconUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useUpload, type Upload } from '../api';

interface FileDropProps {
  label: string;
  hint?: ReactNode;
  multiple?: boolean;
  /** Names a button that chooses a whole folder, which a click on the drop zone cannot. */
  folderLabel?: string;
  onUploaded(uploads: Upload[]): unknown;
}

/** Takes files or a dropped folder, and uploads them to the current project. */
export function FileDrop({
  label,
  hint,
  multiple = true,
  folderLabel,
  onUploaded,
}: FileDropProps): ReactNode {
  const { upload, progress, cancel } = useUpload();

  async function take(files: File[]): Promise<void> {
    const uploads = files.length > 0 && (await upload(files));
    if (uploads) onUploaded(uploads);
  }

  if (progress !== null)
    return (
      <Paper withBorder p="xl">
        <Group wrap="nowrap">
          <Text size="sm">Uploading: {percent(progress, 0)}</Text>
          <Progress flex={1} value={progress * 100} aria-label="Upload" />
          <Button variant="default" size="xs" onClick={cancel}>
            Cancel
          </Button>
        </Group>
      </Paper>
    );
  // React's types lack the attribute that makes a file input choose a folder.
  const folderInput: object = { webkitdirectory: '', 'aria-label': folderLabel };
  return (
    <>
      <Dropzone onDrop={take} multiple={multiple} useFsAccessApi={false} inputProps={{ 'aria-label': label }}>
        <Stack align="center" gap={4} py="lg" ta="center">
          <IconUpload size={28} stroke={1.5} />
          <Text fw={600}>{label}</Text>
          <Text size="sm" c="dimmed" maw="36rem">
            {hint ?? 'Drop here, or click to choose.'}
          </Text>
        </Stack>
      </Dropzone>
      {folderLabel && (
        <FileButton multiple inputProps={folderInput} onChange={take}>
          {(props) => (
            <Button {...props} variant="default" w="fit-content" leftSection={<IconFolderOpen size={16} />}>
              Choose a folder
            </Button>
          )}
        </FileButton>
      )}
    </>
  );
}
