import { inEachLanguage } from "../locales";
import { share as en } from "../locales/en/share";
import { share as ko } from "../locales/ko/share";

export const say = inEachLanguage({ en, ko });
