// The row of tabs, and the editor that is chosen.

import { type Project, useProject } from "./project";
import { TabList } from "./TabList";
import { TABS } from "./tabs";

export function Editors({ project }: { project: Project }) {
  useProject(project);
  const tab = TABS.find(({ id }) => id === project.view.tab) ?? TABS[0];
  if (!tab) return null;
  return (
    <section class="studio-editors" aria-label="Edit">
      <TabList label="Editors" tabs={TABS} chosen={tab.id} onChoose={(id) => project.show(id)} />
      <div class="studio-panel" role="tabpanel" aria-label={tab.title}>
        <tab.Editor key={tab.id} project={project} />
      </div>
    </section>
  );
}
