/** Apart from the wins, which play does not need. */
export { default as campaignText } from "../../../levels/builtin.txt?raw";
export { default as lessonsText } from "../../../levels/lessons.txt?raw";
