'use client';
export { PageFailure as default } from '../../shell/failure';
