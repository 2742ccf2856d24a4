export * from '../../resolve/file-names.js';
