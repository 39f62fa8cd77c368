import { inEachLanguage } from "../locales";
import { routes as en } from "../locales/en/routes";
import { routes as ko } from "../locales/ko/routes";

export const say = inEachLanguage({ en, ko });
