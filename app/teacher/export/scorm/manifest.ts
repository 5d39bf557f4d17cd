import { escapeMarkup } from '../../../ui/escape-markup.ts';

/** SCORM 1.2 limits a title to 200 characters, and XML has no way to write a control character. */
const asTitle = (text: string) =>
  escapeMarkup([...text.replace(/[\p{Cc}\p{Cs}\p{NChar}]/gu, ' ')].slice(0, 200).join(''));

/** A package of one page that talks to the platform. */
export const scormManifest = (title: string, page: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="keyspace" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${asTitle(title)}</title>
      <item identifier="lessons" identifierref="playground" isvisible="true">
        <title>${asTitle(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="playground" type="webcontent" adlcp:scormtype="sco" href="${page}">
      <file href="${page}"/>
    </resource>
  </resources>
</manifest>
`;
