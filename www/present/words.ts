import { inEachLanguage } from "../locales";
import { present as en } from "../locales/en/present";
import { present as ko } from "../locales/ko/present";

export const say = inEachLanguage({ en, ko });
