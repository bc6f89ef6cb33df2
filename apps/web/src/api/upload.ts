import { useMutation } from '@tanstack/react-query';
import { sum } from 'd3-array';
import { useRef, useState } from 'react';
import { notifyProblem } from './notify';
import { readAnswer, unreachable } from './request';
import { useProjectSlug } from './use-project-slug';

export interface Upload {
  id: string;
  name: string;
  bytes: number;
}

// A browser opens six connections to a server, and the page needs some for itself.
const AT_ONCE = 4;

/** A file from a dropped folder is named by its path there, since folders name people. */
function nameOf(file: File & { path?: string }): string {
  return (file.webkitRelativePath || file.path || file.name).replace(/^\.?\//, '');
}

// fetch cannot report the progress of a request's body.
function send(
  project: string,
  file: File,
  signal: AbortSignal,
  onSent: (moreBytes: number) => void,
): Promise<Upload> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const transfer = new XMLHttpRequest();
    transfer.open('POST', `/api/projects/${project}/uploads?${new URLSearchParams({ name: nameOf(file) })}`);
    transfer.setRequestHeader('content-type', 'application/octet-stream');
    let reported = 0;
    transfer.upload.onprogress = ({ loaded }) => {
      onSent(loaded - reported);
      reported = loaded;
    };
    transfer.onload = () =>
      resolve(readAnswer(new Response(transfer.responseText, { status: transfer.status })));
    transfer.onerror = () => reject(unreachable());
    transfer.onabort = () => reject(signal.reason);
    const abort = (): void => transfer.abort();
    signal.addEventListener('abort', abort);
    transfer.onloadend = () => signal.removeEventListener('abort', abort);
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
      const controller = (cancellation.current = new AbortController());
      const { signal } = controller;
      const total = sum(files, ({ size }) => size) || 1;
      const uploads: Upload[] = [];
      const waiting = files.entries();
      let sent = 0;
      async function sendInTurn(): Promise<void> {
        for (const [place, file] of waiting)
          uploads[place] = await send(project, file, signal, (bytes) => setProgress((sent += bytes) / total));
      }
      setProgress(0);
      // One failure stops the other transfers.
      await Promise.all(Array.from({ length: AT_ONCE }, sendInTurn)).finally(() => controller.abort());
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
