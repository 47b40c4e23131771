//! Editing with undo.

mod edit;
mod patch;

use std::collections::BTreeMap;

use crate::{Area, Document, Error, FormatError, Origin};
pub use edit::Edit;
use patch::Patch;

/// A map being edited, or the territories of an atlas edited as one, with its history.
///
/// ```
/// use terrane::world::Tool;
/// use terrane::{Document, Edit, Editor, Point, Selection};
///
/// let mut editor = Editor::new(Document::fixed())?;
/// let tool = Tool::Terrain { terrain: "ocean".into() };
/// let area = Selection::Stroke { points: vec![Point::new(12, 12)], radius: 3 };
/// editor.apply(&Edit::World { tool, area, symmetry: Default::default() })?;
/// assert!(!editor.document().check().passed());
/// editor.undo();
/// assert_eq!(*editor.document(), Document::fixed());
/// # Ok::<(), terrane::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Editor {
    documents: Vec<Document>,
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The stroke that [`Edit::Extend`] continues, and whether it is the last step done.
    stroke: Option<(Edit, bool)>,
}

/// The patches of one command, by the index of their document.
type Step = Vec<(usize, Patch)>;

/// What a command did to one map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The map's index in [`Editor::documents`].
    pub map: usize,
    /// What must be drawn again, in that map's coordinates; nothing if only its records changed.
    pub area: Option<Area>,
}

impl Editor {
    /// The most steps that can be undone.
    pub const HISTORY: usize = 500;

    /// Begins to edit `document`.
    pub fn new(document: Document) -> Result<Self, Error> {
        Self::atlas(vec![document])
    }

    /// Begins to edit all the `territories` of an atlas, in order. A stroke is then in the
    /// whole atlas's coordinates, and changes both sides of a border alike.
    pub fn atlas(territories: Vec<Document>) -> Result<Self, Error> {
        if territories.is_empty() {
            return Err(Error::Edit("there is no map to edit".into()));
        }
        territories.iter().try_for_each(Document::validate).map_err(FormatError::from)?;
        Ok(Self { documents: territories, done: Vec::new(), undone: Vec::new(), stroke: None })
    }

    /// The map as it now is, or the first territory of an atlas.
    pub fn document(&self) -> &Document {
        &self.documents[0]
    }

    /// Every map as it now is.
    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

    /// Carries out `edit` as one step. On an error nothing changes; nor is a step recorded
    /// for an edit that changes nothing.
    pub fn apply(&mut self, edit: &Edit) -> Result<Vec<Change>, Error> {
        let (mut edit, replaces) = match edit {
            Edit::Extend { points } => {
                let (mut edit, recorded) = self
                    .stroke
                    .clone()
                    .ok_or_else(|| Error::Edit("there is no stroke to extend".into()))?;
                edit.stroke_mut().into_iter().for_each(|stroke| stroke.extend(points));
                (edit, recorded)
            }
            edit => (edit.clone(), false),
        };
        // The stroke so far is taken back and made again whole; `shown` is what it looked like.
        let mut earlier = self.done.pop_if(|_| replaces).unwrap_or_default();
        let mut shown: BTreeMap<usize, Document> =
            earlier.iter().map(|&(map, _)| (map, self.documents[map].clone())).collect();
        self.play(&mut earlier);
        let outcome = match edit.outcome(&self.documents) {
            Ok(outcome) => outcome,
            Err(message) => {
                self.play(&mut earlier);
                self.done.extend(replaces.then_some(earlier));
                return Err(Error::Edit(message));
            }
        };
        let mut step = Step::new();
        for (map, mut edited) in outcome {
            if edited != self.documents[map] {
                edited.provenance_mut().origin = Origin::Edited;
                let before = std::mem::replace(&mut self.documents[map], edited);
                shown.entry(map).or_insert_with(|| before.clone());
                step.push((map, Patch::between(&mut self.documents[map], before)));
            }
        }
        self.stroke = edit.stroke_mut().is_some().then_some((edit, !step.is_empty()));
        if !step.is_empty() {
            self.undone.clear();
            self.done.push(step);
            self.done.drain(..self.done.len().saturating_sub(Self::HISTORY));
        }
        let change = |(map, shown): (usize, Document)| {
            let document = &mut self.documents[map];
            (*document != shown)
                .then(|| Change { map, area: Patch::between(document, shown).area(document) })
        };
        Ok(shown.into_iter().filter_map(change).collect())
    }

    /// Takes back the last step, if any, restoring the same bytes and the same origin.
    pub fn undo(&mut self) -> Vec<Change> {
        let Some(mut step) = self.done.pop() else { return Vec::new() };
        let changes = self.replay(&mut step);
        self.undone.push(step);
        changes
    }

    /// Does the last undone step again, if any.
    pub fn redo(&mut self) -> Vec<Change> {
        let Some(mut step) = self.undone.pop() else { return Vec::new() };
        let changes = self.replay(&mut step);
        self.done.push(step);
        changes
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn replay(&mut self, step: &mut Step) -> Vec<Change> {
        self.stroke = None;
        self.play(step);
        step.iter()
            .map(|(map, patch)| Change { map: *map, area: patch.area(&self.documents[*map]) })
            .collect()
    }

    fn play(&mut self, step: &mut Step) {
        step.iter_mut().for_each(|(map, patch)| patch.swap(&mut self.documents[*map]));
    }
}
