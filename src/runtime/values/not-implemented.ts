import { typeError } from '../errors.js';
import { Type } from './type.js';
import { EmlObject } from './value.js';

const notImplementedType = new Type('NotImplementedType');

class NotImplemented extends EmlObject {
  get type(): Type {
    return notImplementedType;
  }

  override repr(): string {
    return 'NotImplemented';
  }

  override truth(): never {
    throw typeError('NotImplemented should not be used in a boolean context');
  }
}

export const notImplemented: EmlObject = new NotImplemented();
