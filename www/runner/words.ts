import { inEachLanguage } from "../locales";
import { runner as en } from "../locales/en/runner";
import { runner as ko } from "../locales/ko/runner";

export const say = inEachLanguage({ en, ko });
