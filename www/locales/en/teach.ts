export const teach = {
  present: { name: "Present", about: "This table in large type, with its answer hidden. A clicker steps through it." },
  path: {
    name: "Work it out with the class",
    about: "Seven questions that lead to this problem's recurrence. A clicker shows each answer.",
  },
  introduction: { name: "Open the short lesson", about: "Nine ready scenes that lead from brute force to a table." },
  lesson: { name: "Make a lesson", about: "Collect scenes of any problems, with your captions, into one link." },
  worksheet: { name: "Print a worksheet", about: "Empty tables to fill in by hand, and their key." },
  offline: {
    name: "Download the offline file",
    about: "One HTML file with every problem, for a room with no network.",
  },
};
