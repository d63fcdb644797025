// Tiled runs this as the project opens. Snapping is one of Tiled's own preferences, which a project file cannot set.
// Delete this file to keep your own choice.
tiled.trigger("SnapToFineGrid");
