// The entry of `rapport/gym`.
/// <reference types="node" preserve="true" />
import './platform/node-version.ts';

export * from './features/gym/index.ts';
