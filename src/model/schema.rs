//! The JSON Schema of a model file: the derived one, restated in the forms that the reader takes.

use super::ModelFile;
use crate::config::json::{REST, TAG};
use serde_json::{Map, Value as Json, json};

/// The schema that editors can check and complete a model file with.
pub fn schema() -> Json {
    let mut derived = schemars::schema_for!(ModelFile).to_value();
    let definitions = Definitions(derived["$defs"].take());
    let mut root = definitions.restated(&derived);
    let restated = members(&definitions.0).map(|(name, each)| (name.clone(), definitions.restated(each)));
    root["$defs"] = Json::Object(restated.collect());
    root["$schema"] = derived["$schema"].take();
    root["title"] = "shlo-render model file".into();
    root
}

fn members(object: &Json) -> impl Iterator<Item = (&String, &Json)> {
    object.as_object().into_iter().flatten()
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

/// One set of keys that an object may have.
#[derive(Clone, Default)]
struct Form {
    properties: Map<String, Json>,
    required: Vec<Json>,
}

impl Form {
    fn merged(mut self, other: &Self) -> Self {
        self.properties.extend(other.properties.clone());
        self.required.extend(other.required.iter().cloned());
        self
    }

    fn closed(self) -> Json {
        json!({ "type": "object", "properties": self.properties, "required": self.required, "additionalProperties": false })
    }
}

struct Definitions(Json);

impl Definitions {
    fn resolved<'a>(&'a self, schema: &'a Json) -> &'a Json {
        let name = schema["$ref"].as_str().and_then(|path| path.strip_prefix("#/$defs/"));
        name.map_or(schema, |name| &self.0[name])
    }

    /// Each variant of an enum, as the schema of its name and the forms of its other keys.
    fn variants(&self, schema: &Json) -> Vec<(Json, Vec<Form>)> {
        let mut variants = Vec::new();
        let mut add = |name: &Json, description: &Json, forms| {
            let mut tag = json!({ "const": name });
            if description.is_string() {
                tag["description"] = description.clone();
            }
            variants.push((tag, forms));
        };
        for choice in items(&schema["oneOf"]).chain(schema.get("enum").map(|_| schema)) {
            for name in items(&choice["enum"]).chain(choice.get("const")) {
                add(name, &choice["description"], vec![Form::default()]);
            }
            for (name, content) in members(&choice["properties"]) {
                let description = choice.get("description").unwrap_or(&self.resolved(content)["description"]);
                add(&name.as_str().into(), description, self.forms(content));
            }
        }
        variants
    }

    fn forms(&self, schema: &Json) -> Vec<Form> {
        if schema.get("$ref").is_some() {
            return self.forms(self.resolved(schema));
        }
        let variants = self.variants(schema);
        if !variants.is_empty() {
            let tagged = |(tag, forms): (Json, Vec<Form>)| {
                let tag = Form { properties: Map::from_iter([(TAG.to_owned(), tag)]), required: vec![TAG.into()] };
                forms.into_iter().map(move |form| form.merged(&tag))
            };
            return variants.into_iter().flat_map(tagged).collect();
        }
        let mut properties = schema["properties"].as_object().cloned().unwrap_or_default();
        let rest = properties.remove(REST).map_or_else(|| vec![Form::default()], |rest| self.forms(&rest));
        let own =
            Form { properties, required: items(&schema["required"]).filter(|&key| key != REST).cloned().collect() };
        rest.into_iter().map(|form| form.merged(&own)).collect()
    }

    fn restated(&self, schema: &Json) -> Json {
        let variants = self.variants(schema);
        if variants.is_empty() && schema["type"] != "object" {
            return schema.clone();
        }
        let bare = variants.into_iter().filter(|(_, forms)| forms.iter().any(|form| form.required.is_empty()));
        let mut choices: Vec<Json> =
            bare.map(|(name, _)| name).chain(self.forms(schema).into_iter().map(Form::closed)).collect();
        let mut restated = if choices.len() == 1 { choices.remove(0) } else { json!({ "anyOf": choices }) };
        if let Some(description) = schema.get("description") {
            restated["description"] = description.clone();
        }
        restated
    }
}
