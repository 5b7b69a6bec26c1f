/** What this layer uses of the chunks that are loaded on demand. */

import type { AppState } from "../state/app-state";
import type { SavedMap } from "../state/saved/map-store";
import type { MyMaps } from "../state/saved/my-maps";
import type { dragByKey } from "./input/keyboard-drag";
import type { dragLandmark, handleAt } from "./input/landmark-pointer";
import type { pressDotsKey, puzzlePointer } from "./input/puzzle-pointer";
import type { pressWorldKey, worldPointer } from "./input/world-pointer";
import type { paneFoot, paneHead } from "./panels/comparison";
import type { formulaFields } from "./panels/formula";
import type { building, credit, gauges, overlayMeaning } from "./panels/further-overlays";
import type { landmarkRule, streetRules } from "./panels/further-rules";
import type { goalChoices } from "./panels/goal-choices";
import type { focusInspector, inspector } from "./panels/inspector";
import type { mapChoices } from "./panels/map-choices";
import type { rulesMenu } from "./panels/rules-menu";
import type {
  estimateList,
  filterSearches,
  pressInFinder,
  searchList,
  spaceList,
} from "./panels/search-list";
import type { stopsList } from "./panels/stops-list";
import type { results } from "./panels/results";
import type { check } from "./panels/tabs/check";
import type { distances } from "./panels/tabs/distances";
import type { state } from "./panels/tabs/state";
import type { text } from "./panels/tabs/text";
import type { trace } from "./panels/tabs/trace";
import type { tree } from "./panels/tabs/tree";
import type { TreeView } from "./panels/tree-view";
import type { worldBar } from "./panels/world-bar";

declare module "../base/chunk-loader" {
  interface CoreChunk {
    dragByKey: typeof dragByKey;
    dragLandmark: typeof dragLandmark;
    handleAt: typeof handleAt;
    pressDotsKey: typeof pressDotsKey;
    puzzlePointer: typeof puzzlePointer;
    state: typeof state;
    pressWorldKey: typeof pressWorldKey;
    worldPointer: typeof worldPointer;
    inspector: typeof inspector;
    focusInspector: typeof focusInspector;
    paneFoot: typeof paneFoot;
    paneHead: typeof paneHead;
    formulaFields: typeof formulaFields;
    building: typeof building;
    credit: typeof credit;
    gauges: typeof gauges;
    overlayMeaning: typeof overlayMeaning;
    landmarkRule: typeof landmarkRule;
    streetRules: typeof streetRules;
    results: typeof results;
    check: typeof check;
    distances: typeof distances;
    text: typeof text;
    trace: typeof trace;
    tree: typeof tree;
    TreeView: typeof TreeView;
    worldBar: typeof worldBar;
  }
  interface LearnChunk {
    showLearn: (root: HTMLElement, app: AppState, tab?: "examples") => Promise<unknown>;
  }
  interface ImportChunk {
    showImport: (root: HTMLElement, app: AppState, files: File[]) => void;
  }
  interface Chunks {
    menus: {
      styles: string;
      goalChoices: typeof goalChoices;
      mapChoices: typeof mapChoices;
      rulesMenu: typeof rulesMenu;
      searchList: typeof searchList;
      estimateList: typeof estimateList;
      spaceList: typeof spaceList;
      filterSearches: typeof filterSearches;
      pressInFinder: typeof pressInFinder;
      stopsList: typeof stopsList;
    };
    help: { showHelp: (root: HTMLElement, kinds: AppState["kinds"]) => void };
    code: {
      showCode: (app: AppState, kind?: string) => void;
      restoreCode: (app: AppState) => void;
      drawCode: (app: AppState) => void;
    };
    experiment: { showExperiment: (app: AppState) => void };
    share: { showShare: (root: HTMLElement, app: AppState) => void };
    maps: {
      showMyMaps: (app: AppState, maps: MyMaps) => Promise<void>;
      drawPictures: (
        app: AppState,
        maps: MyMaps,
        listed: SavedMap[],
        isWanted: () => boolean,
      ) => Promise<void>;
    };
  }
}
