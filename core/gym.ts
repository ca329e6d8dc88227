// The entry of `rapport/gym`.
/// <reference types="node" preserve="true" />
import './base/polyfills.ts';

export * from './gym/index.ts';
