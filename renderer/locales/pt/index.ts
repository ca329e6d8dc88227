import care from './care.ts';
import chat from './chat.ts';
import common from './common.ts';
import corrections from './corrections.ts';
import errors from './errors.ts';
import terms from './terms.ts';

export default {
  care,
  chat,
  common,
  corrections,
  errors,
  terms,
};
