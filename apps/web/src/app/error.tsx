'use client';
export { ShellFailure as default } from '../shell/failure';
