// It runs before anything is installed, so it imports only what Node has.
import { execSync } from 'node:child_process';
import { existsSync, copyFileSync, readFileSync } from 'node:fs';

const installedLock = 'node_modules/.installed-lock.json';

if (!existsSync(installedLock) || !readFileSync(installedLock).equals(readFileSync('package-lock.json'))) {
  console.error('Installing dependencies. This takes a minute or two, once.');
  // No dependency needs its install script, and Prisma's would download an engine.
  execSync('npm ci --ignore-scripts --include=dev --loglevel=error', { stdio: 'inherit' });
  copyFileSync('package-lock.json', installedLock);
}
