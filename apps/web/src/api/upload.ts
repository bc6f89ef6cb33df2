import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { notifyProblem } from './notify';
import { readAnswer, unreachable } from './request';
import { useProjectSlug } from './use-project-slug';

export interface Upload {
  id: string;
  name: string;
  bytes: number;
}

/** A file from a dropped folder is named by its path there, since folders name people. */
function nameOf(file: File & { path?: string }): string {
  return (file.webkitRelativePath || file.path || file.name).replace(/^\.?\//, '');
}

// fetch cannot report the progress of a request's body.
function send(
  project: string,
  file: File,
  signal: AbortSignal,
  onSent: (bytes: number) => void,
): Promise<Upload> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const transfer = new XMLHttpRequest();
    transfer.open('POST', `/api/projects/${project}/uploads?${new URLSearchParams({ name: nameOf(file) })}`);
    transfer.setRequestHeader('content-type', 'application/octet-stream');
    transfer.upload.onprogress = ({ loaded }) => onSent(loaded);
    transfer.onload = () =>
      resolve(readAnswer(new Response(transfer.responseText, { status: transfer.status })));
    transfer.onerror = () => reject(unreachable());
    transfer.onabort = () => reject(signal.reason);
    signal.onabort = () => transfer.abort();
    transfer.send(file);
  });
}

interface Uploader {
  /** Resolves to null if it failed (the user has been told) or was cancelled. */
  upload(files: File[]): Promise<Upload[] | null>;
  /** The share of bytes sent, or null while nothing is being sent. */
  progress: number | null;
  cancel(): void;
}

export function useUpload(): Uploader {
  const project = useProjectSlug();
  const [progress, setProgress] = useState(0);
  const cancellation = useRef<AbortController>(null);
  const { mutateAsync, isPending } = useMutation({
    async mutationFn(files: File[]) {
      const { signal } = (cancellation.current = new AbortController());
      const total = Math.max(
        1,
        files.reduce((sum, { size }) => sum + size, 0),
      );
      const uploads: Upload[] = [];
      let done = 0;
      setProgress(0);
      for (const file of files) {
        uploads.push(await send(project, file, signal, (sent) => setProgress((done + sent) / total)));
        done += file.size;
      }
      return uploads;
    },
    onError: (error) => error.name !== 'AbortError' && notifyProblem(error),
  });
  return {
    upload: (files) => mutateAsync(files).catch(() => null),
    progress: isPending ? progress : null,
    cancel: () => cancellation.current?.abort(),
  };
}
