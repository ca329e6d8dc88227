// The entry of `rapport/gym`.
/// <reference types="node" preserve="true" />
import './platform/polyfills.ts';

export * from './features/gym/index.ts';
